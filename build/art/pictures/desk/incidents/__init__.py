"""What unread files turn into: three pictures to an axis, each in that axis's ink."""
