{# The ground of a token's back, which back.xml includes. #}
<box margin="{{ token_rim }}" shape="{{ deck.shape }}" radius="6%" clip="yes" fill="{{ ground }}">
  {% if picture %}
  <picture src="{{ picture }}" fit="cover"/>
  {% else %}
  <box margin="4%" shape="{{ deck.shape }}" radius="3%" stroke="{{ trim }}" stroke-width="0.5"/>
  {% if emblem and not words %}
  <picture src="{{ emblem }}" margin="15%"/>
  {% elif not words %}
  <symbol src=":star" margin="22%" fill="{{ trim }}"/>
  {% endif %}
  {% endif %}
</box>
