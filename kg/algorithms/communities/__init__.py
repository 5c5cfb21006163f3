"""What the communities are about. The stores have which article is in which."""
