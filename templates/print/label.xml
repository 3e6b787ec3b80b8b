{# The line in a sheet's margin. Given: what (which sheet this is), how (to print it), width, height. #}
<face width="{{ width }}" height="{{ height }}">
  <text width="{{ width }}" height="{{ height }}" size="8" leading="1" align="centre" valign="middle" fill="#000000">
    {{- game.title | truncate(34, true, "…", 0) }} · {{ what | truncate(44, true, "…", 0) }} · {{ how -}}
  </text>
</face>
