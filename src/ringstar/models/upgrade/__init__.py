"""All that is known of what earlier releases stored. The rest of the app reads only today's."""
