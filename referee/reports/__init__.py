"""Turns sessions into things to show: replies, boards, reviews, statistics and exports."""
