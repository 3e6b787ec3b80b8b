{# The aid card that shows which attack may steal what. Given: attacks (up to 7), width, height. #}
{% extends "cards/aid.xml" %}

{% block title %}{{ _("Attacks") }}{% endblock %}

{% block rows %}
<stack grow="1">
  {% for key, attack in attacks.items() %}
  <strip grow="1" max-height="40" padding="0 4" gap="5" valign="middle" {{ stripe(loop.index is even) }}>
    <badge of="{{ key }}" size="{{ 24 if loop.length < 7 else 20 }}"/>
    <stack grow="1" gap="2" valign="middle">
      <text size="10" squeeze="0.7" leading="1" bold="yes">{{ game.name_of(key) | curly }}</text>
      {# Translators: {kinds} is one or more symbols of kinds, such as a Halfling's. #}
      <prose size="10" squeeze="0.7" leading="1">{{ ngettext("Steals {count}: {kinds}", "Steals {count}: {kinds}", attack.takes, kinds=either(attack.of | map("in_braces"))) }}
        {{- " " ~ game.word_for(attack.of[0], attack.takes) if attack.of | length == 1 }}</prose>
    </stack>
  </strip>
  {% endfor %}
</stack>
{% endblock %}

{# Other rule sets steal in other ways. #}
{% block footnote %}{{ _("You steal from the table, never from a hand, and lay the card down at once.") if rules.play == "halfling-harvest" }}{% endblock %}
