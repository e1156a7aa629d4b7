"""Step 3: gives each column its role, as far as that is certain, and asks about the rest."""
