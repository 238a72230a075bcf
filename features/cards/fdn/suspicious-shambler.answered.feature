Feature: Suspicious Shambler

  @answered @model-labelled @proves:suspicious-shambler
  Scenario: After Alice activates Suspicious Shambler in graveyard, Bob controls no Zombie Token
    Given Alice controls 6 "Swamp"
    And Alice has "Suspicious Shambler" in graveyard
    Then Alice can activate "Suspicious Shambler" in graveyard
    When Alice activates "Suspicious Shambler" in graveyard
    Then Alice has 1 "Suspicious Shambler" in exile
    When the stack resolves
    Then Alice controls 2 "Zombie Token"
    And Alice's "Zombie Token" is 2/2
    And Alice's "Zombie Token" is black
    And Alice controls 6 tapped lands
    And Bob controls no "Zombie Token"

  @answered @model-labelled @proves:suspicious-shambler
  Scenario: After Bob casts Shock targeting Alice, Alice cannot activate Suspicious Shambler in graveyard
    Given Alice controls 6 "Swamp"
    And Alice has "Suspicious Shambler" in graveyard
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    Then Alice cannot activate "Suspicious Shambler" in graveyard
