"""Intent to Plan, against one person's house and conversation. Nothing here sees a sentence."""
