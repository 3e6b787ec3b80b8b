{# A finished picture of a whole front or back, which is never cropped.
   Given: slot.art, bleed (its own), fills (whether it has bleed, or about the card's shape), width, height. #}
<face width="{{ width }}" height="{{ height }}" bleed="{{ bleed }}">
  <box margin="{{ -bleed }}"><picture src="{{ slot.art }}" fit="{{ 'stretch' if fills else 'contain' }}"/></box>
</face>
