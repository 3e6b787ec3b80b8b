{# How to make a half. Given: half (lid or base), box (layers, copies), inside (its size, in words), sleeved, width, height. #}
<face width="{{ width }}" height="{{ height }}">
  <text y="2" width="100" size="20" bold="yes" fill="#000000">{{ half | capitalize }}</text>
  {% for word, dash in [("cut", ""), ("fold", "4 3")] %}
    <line x1="0" x2="39" y1="{{ 36 + 14 * loop.index0 }}" y2="{{ 36 + 14 * loop.index0 }}" stroke="#000000" stroke-width="0.6" dash="{{ dash }}"/>
    <text x="45" y="{{ 30 + 14 * loop.index0 }}" width="40" size="10" fill="#000000">{{ word }}</text>
  {% endfor %}
  {% set packing %}
    {%- if half == "lid" %}**Hold** each corner square until it sets.
    {%- else %}**Pack** the {{ "sleeved " if sleeved }}cards
      {%- for layer in box.layers %}{{ ":" if loop.first else ", then" }} {{ layer.cards }} in {{ layer.piles }} pile{{ "s" if layer.piles > 1 }}{% endfor %}. Inside, it is {{ inside }}.
    {%- endif %}
  {%- endset %}
  {% for step in [
    "**Score** the dashed lines with a ruler and an empty ballpoint pen.",
    "**Cut** along the solid line, and into the four slits between the tabs and the short walls.",
    "**Fold** the walls and the tabs back, so that the ink is outside.",
    "**Glue** the printed side of each tab to the inside of its short wall.",
    packing | striptags,
  ] %}
    <prose x="92" y="{{ 3 + 13 * loop.index0 }}" width="{{ width - 92 }}" height="13" size="10" fill="#000000">{{ loop.index }}. {{ step }}</prose>
  {% endfor %}
</face>
