Feature: Anax, Hardened in the Forge

  @answered @model-labelled @proves:anax-hardened-in-the-forge
  Scenario: After Alice attacks with Anax, Hardened in the Forge and Bob blocks Anax, Hardened in the Forge with Walking Corpse, Grizzly Bears, Bob controls no Satyr Token
    Given Alice controls "Anax, Hardened in the Forge", "Grizzly Bears", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Grizzly Bears", "Walking Corpse"
    Then "Anax, Hardened in the Forge" is 2/3
    When Alice casts "Murder" targeting Alice's "Grizzly Bears"
    And Alice attacks with "Anax, Hardened in the Forge"
    Then Alice controls 1 "Satyr Token"
    When Bob blocks "Anax, Hardened in the Forge" with "Walking Corpse", "Grizzly Bears"
    And combat ends
    And Alice answers "combat-damage" with 2 to "Walking Corpse"
    Then Alice controls 2 "Satyr Token"
    And Alice's "Satyr Token" is 1/1
    And Alice's "Satyr Token" is red
    And Bob controls no "Satyr Token"

  @answered @model-labelled @proves:anax-hardened-in-the-forge
  Scenario: After Alice casts Murder targeting Obsianus Golem, Alice controls 2 Satyr Token
    Given Alice controls "Anax, Hardened in the Forge", "Obsianus Golem", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Obsianus Golem"
    And the stack resolves
    Then Alice controls 2 "Satyr Token"

  @answered @model-labelled @proves:anax-hardened-in-the-forge
  Scenario: After Alice casts Vindicate targeting Bonesplitter, Alice controls no Satyr Token
    Given Alice controls "Anax, Hardened in the Forge", "Bonesplitter", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Hill Giant"
    Then "Anax, Hardened in the Forge" is 2/3
    When Alice casts "Vindicate" targeting "Bonesplitter"
    And the stack resolves
    Then Alice controls no "Satyr Token"

  @answered @model-labelled @proves:anax-hardened-in-the-forge
  Scenario: After Alice casts Murder and Bob attacks with Servo Token, Alice cannot block Servo Token with Satyr Token
    Given Alice controls "Anax, Hardened in the Forge", "Hill Giant", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Servo Token of Servo Exhibition"
    When Alice casts "Murder" targeting "Anax, Hardened in the Forge"
    And the game advances to Bob's beginning of combat
    Then Alice controls 1 "Satyr Token"
    When Bob attacks with "Servo Token"
    Then Alice cannot block "Servo Token" with "Satyr Token"

  @answered @model-labelled @proves:anax-hardened-in-the-forge
  Scenario: After Alice casts Murder targeting Anax, Hardened in the Forge, Alice controls 1 Satyr Token
    Given Alice controls "Anax, Hardened in the Forge", 3 "Swamp", "Spidersilk Armor"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Anax, Hardened in the Forge"
    And the stack resolves
    Then Alice controls 1 "Satyr Token"

  @answered @model-labelled @proves:anax-hardened-in-the-forge
  Scenario: After Alice casts Anax, Hardened in the Forge and Alice casts Wrath of God, Alice controls 1 Satyr Token
    Given Alice controls 3 "Mountain", 6 "Plains"
    And Alice has "Anax, Hardened in the Forge", "Wrath of God", "Servo Exhibition" in hand
    When Alice casts "Anax, Hardened in the Forge"
    And the stack resolves
    And Alice casts "Servo Exhibition"
    And the stack resolves
    And Alice casts "Wrath of God"
    And the stack resolves
    Then Alice controls 1 "Satyr Token"
