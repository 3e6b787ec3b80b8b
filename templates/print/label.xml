{# The line in a sheet's margin. Given: what (which sheet this is), how (to print it), width, height. #}
{% set rest = " · " ~ what ~ " · " ~ how %}
{% set whole = game.title | length < 25 or text_height(game.title ~ rest, width - 40, 7) < 9 %}
<face width="{{ width }}" height="{{ height }}">
  <text width="{{ width }}" height="{{ height }}" size="8" leading="1" align="centre" valign="middle" fill="#000000">
    {{- game.title if whole else game.title[:23] ~ "…" }}{{ rest -}}
  </text>
</face>
