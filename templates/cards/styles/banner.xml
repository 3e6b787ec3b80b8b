{# The name on a band of the card's colour, and its kind on a scroll under the picture. #}
{% extends "cards/styles/ribbon.xml" %}
{% set heading_fill = colour %}
{% set name_size = "17u" %}
{% set index_shape = "tab" %}
{% set word_length = "50u" %}

{% block ground %}{{ ornaments.frame(colour, "29u") }}{% endblock %}
