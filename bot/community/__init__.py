"""What reaches beyond one session: people's accounts, a server's packs, and ratings."""
