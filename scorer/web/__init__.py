"""The scorer as a web page. Every page is rendered here; the browser only fetches and shows them."""
