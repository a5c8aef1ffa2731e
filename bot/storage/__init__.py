"""SQLite. Only the services use it.

Reads are coroutines. Writes are returned as statements, so that a service can commit those of
several subjects in one transaction with `Database.write`.
"""
