"""Kokagne 357, by Gérard Pierson and Serge Bouquet."""
