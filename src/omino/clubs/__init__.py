"""People who meet again, as pure values: members, ratings, invitations and tournaments."""
