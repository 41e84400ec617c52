"""What every command and control needs: a request, the session that it means, and shared options."""
