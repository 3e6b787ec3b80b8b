{# The picture runs off every edge, and the words lie on panels over it. #}
{% extends "cards/styles/ribbon.xml" %}
{% set bleed = 9 if slot.art and not low_ink else 0 %}
{% set heading_fill = colour | mix(look.ink, 0.6) if slot.name else "none" %}
{% set name_size = "17u" %}
{% set index_shape = "tab" %}

{% block ground %}
{% if slot.art %}
<box margin="{{ -bleed if bleed else rim }}"><picture src="{{ slot.art }}" fit="cover" fill="{{ colour | mix(look.paper, 0.6) }}" dark="{{ colour | mix(look.ink, 0.6) }}"/></box>
{% else %}
<box margin="{{ rim }}" radius="8" fill="{{ colour | mix(look.paper, 0.45) }}" stroke="{{ colour | mix(look.ink, 0.55) }}"/>
{% endif %}
{% endblock %}

{% block picture %}
<box grow="1" min-height="{{ 0 if crowded else '25%' }}" padding="6">
  {% if not slot.art %}{{ ornaments.medallion(symbol, slot.initial, colour) }}{% endif %}
</box>
{% endblock %}
