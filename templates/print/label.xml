{# The line in a sheet's margin. Given: what (which sheet this is), longest (the longest `what` in this file),
   how (to print it), width, height. Here `what` is a slot; a game's own template is given the words. #}
{% set rest = " · " ~ longest ~ " · " ~ how %}
{# Some digits are wider than others. #}
{% set room = width - 6 %}
{# A long line gives up the end of the title, and then gets smaller. #}
{% set title, scale = game.title, 1 %}
{% if ((title ~ rest) | length > 110 or title | length > 24) and (title ~ rest) | text_width(7) > room %}
  {% set title = title | truncate(24, true, "…", 0) %}
  {% set scale = [room / (title ~ rest) | text_width(7), 1] | min %}
{% endif %}
<face width="{{ width }}" height="{{ height }}">
  <group y="{{ height * (1 - scale) / 2 }}" scale="{{ scale }}">
    <text width="{{ width / scale }}" height="{{ height }}" size="8" leading="1" align="centre" valign="middle" fill="#000000">{{ title }} · {{ what }} · {{ how }}</text>
  </group>
</face>
