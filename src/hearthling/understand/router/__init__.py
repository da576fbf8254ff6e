"""A small learnt model that says what a sentence is about, or that it is none of the assistant's business."""
