"""Widgets. They decide no rule, and reach the models through signals and slots."""
