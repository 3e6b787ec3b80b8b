{# The line in a sheet's margin. Given: what (which sheet this is), how (to print it), width, height. #}
{% set words = game.title ~ " · " ~ what ~ " · " ~ how %}
{% set scale = 1 %}
{# A long line gives up the end of the title, and then gets smaller. #}
{% if (words | length > 110 or game.title | length > 24) and words | text_width(7) > width %}
  {% set words = game.title | truncate(24, true, "…", 0) ~ " · " ~ what ~ " · " ~ how %}
  {% set scale = [width / words | text_width(7), 1] | min %}
{% endif %}
<face width="{{ width }}" height="{{ height }}">
  <group y="{{ height * (1 - scale) / 2 }}" scale="{{ scale }}">
    <text width="{{ width / scale }}" height="{{ height }}" size="8" leading="1" align="centre" valign="middle" fill="#000000">{{ words }}</text>
  </group>
</face>
