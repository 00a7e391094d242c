"""What a party does together between fights: its stash, its rests, and the end of its night."""
