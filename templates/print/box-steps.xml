{# How to make a half. Given: half (lid or base), box (layers, tokens, copies), inside (its size, in words), sleeved, width, height. #}
{% macro layers() -%}
  {% for layer in box.layers %}
    {# Translators: how to pack the box, as in "70 in 2 piles". #}
    {{- ngettext("{cards} in {count} pile", "{cards} in {count} piles", layer.piles, cards=number(layer.cards)) }}{{ ", " if not loop.last -}}
  {% endfor %}
{%- endmacro %}
{% set last_step %}
  {% if half == "lid" %}
    {{ _("**Hold** each corner square until it sets.") }}
  {% else %}
    {% if box.layers | length > 4 %}
      {{ _("**Pack** the cards in piles, the smallest first.") }}
    {% elif box.layers and sleeved %}
      {# Translators: {layers} is a list such as "80 in 2 piles, 12 in 1 pile", from the bottom up. #}
      {{ _("**Pack** the sleeved cards: {layers}.", layers=layers()) }}
    {% elif box.layers %}
      {{ _("**Pack** the cards: {layers}.", layers=layers()) }}
    {% endif %}
    {{ _("Tokens go in loose.") if box.tokens }}
    {{ _("Inside, it is {size}.", size=inside) }}
  {% endif %}
{% endset %}
{% set steps = [
  _("**Score** the dashed lines with a ruler and an empty ballpoint pen."),
  _("**Cut** along the solid line, and into the four slits between the tabs and the short walls."),
  _("**Fold** the walls and the tabs back, so that the ink is outside."),
  _("**Glue** the printed side of each tab to the inside of its short wall."),
  last_step | striptags,
] %}
<face width="{{ width }}" height="{{ height }}">
  <text y="2" width="86" height="26" size="20" bold="yes" fill="#000000">{{ pgettext("half of the box", "Lid") if half == "lid" else pgettext("half of the box", "Base") }}</text>
  {% for word, dash in [(pgettext("key to a line", "cut"), ""), (pgettext("key to a line", "fold"), "4 3")] %}
    <line x1="0" x2="32" y1="{{ 36 + 14 * loop.index0 }}" y2="{{ 36 + 14 * loop.index0 }}" stroke="#000000" stroke-width="0.6" dash="{{ dash }}"/>
    <text x="37" y="{{ 30 + 14 * loop.index0 }}" width="51" height="13" size="10" fill="#000000">{{ word }}</text>
  {% endfor %}
  {# The last step may run on to a second line. #}
  {% for step in steps %}
    <prose x="92" y="{{ 1 + 12.5 * loop.index0 }}" width="{{ width - 92 }}" height="{{ 23 if loop.last else 12.5 }}" size="10" leading="1.1" fill="#000000">{{ loop.index }}. {{ step }}</prose>
  {% endfor %}
</face>
