"""What any long-running process needs: workers, locks, rate limits, logs and a clean stop."""
