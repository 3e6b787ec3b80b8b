{# The revision in which a card last changed, laid over the foot of its frame. Given: stamp, token_rim, width, height. #}
<face width="{{ width }}" height="{{ height }}">
  <box at="bottom" margin="{{ token_rim or 5.5 }}" scale="{{ 0.6 if token_rim else 0.85 }}" padding="0.5 3" radius="4" fill="white" stroke="{{ look.ink }}" stroke-width="0.4">
    <text size="7" bold="yes">{{ stamp }}</text>
  </box>
</face>
