{# Two rulers, to check the printer's scale. Their ticks point away from the cards, so as not to pass for cut marks.
   Given: width, height, and mm and inch in points. #}
{% macro ruler(x, step, steps, long_every, words, room) %}
  <path stroke="#000000" stroke-width="0.4" d="M{{ x }} 0.5 h{{ step * steps }}
    {%- for tick in range(steps + 1) %} M{{ x + tick * step }} 0.5 v{{ 8 if tick in (0, steps) else 5.5 if tick % long_every == 0 else 3 }}{% endfor %}"/>
  {% set scale = [room / words | text_width(7), 1] | min %}
  <group x="{{ x + step * steps + 4 }}" y="{{ height * (1 - scale) / 2 }}" scale="{{ scale }}">
    <text width="{{ room / scale }}" height="{{ height }}" size="8" leading="1" valign="middle" fill="#000000">{{ words }}</text>
  </group>
{% endmacro %}
<face width="{{ width }}" height="{{ height }}">
  {{ ruler(1, 5 * mm, 20, 2, "100 mm", 34) }}
  {# Translators: two inches. "Actual size" is the print dialog's choice for 100%. #}
  {{ ruler(326, inch / 4, 8, 4, _("2 in, at Actual size"), 66) }}
</face>
