"""What members have to show for their games."""
