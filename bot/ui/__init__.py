"""What dialogs and front ends say to each other: screens go out, requests come in."""
