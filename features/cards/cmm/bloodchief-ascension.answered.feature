Feature: Bloodchief Ascension

  @answered @model-labelled @proves:bloodchief-ascension
  Scenario: After Carol casts Shock targeting Carol, Bloodchief Ascension has 1 quest counters by Bob's end step
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Bloodchief Ascension"
    And Carol controls "Mountain"
    And Carol has "Shock" in hand
    When Carol casts "Shock" targeting Carol
    And the game advances to Bob's end step
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Bloodchief Ascension" has 1 quest counters

  @answered @model-labelled @proves:bloodchief-ascension
  Scenario: After Carol casts Tome Scour targeting Alice, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Bloodchief Ascension"
    And Carol controls "Island", "Plains", "Mountain"
    And Carol has "Tome Scour", "Lightning Helix" in hand
    And "Bloodchief Ascension" has 3 quest counters
    When Carol casts "Lightning Helix" targeting Carol
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice has 20 life
    When the game advances to Alice's end step
    And Alice answers "may" with yes
    And the game advances to Carol's precombat main phase
    And Carol casts "Tome Scour" targeting Alice
    And the stack resolves
    And Alice answers "may" with yes
    Then Bob has 20 life

  @answered @model-labelled @proves:bloodchief-ascension
  Scenario: After Alice casts Lightning Helix targeting Carol, Alice is asked may by Carol's end step
    Given the players are Alice, Bob and Carol
    And Alice controls "Bloodchief Ascension", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    When Alice casts "Lightning Helix" targeting Carol
    And the game advances to Carol's end step
    Then Alice is asked "may"

  @answered @model-labelled @proves:bloodchief-ascension
  Scenario: After Alice casts Utter End targeting Merfolk of the Pearl Trident, Alice has 22 life
    Given Alice controls "Bloodchief Ascension", "Merfolk of the Pearl Trident", "Fountain of Youth", 3 "Plains", "Swamp"
    And Alice has "Utter End" in hand
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    And "Bloodchief Ascension" has 3 quest counters
    When Bob casts "Boomerang" targeting "Fountain of Youth"
    And the top of the stack resolves
    And Alice casts "Utter End" targeting "Merfolk of the Pearl Trident"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "may" with yes
    Then Alice has 22 life

  @answered @model-labelled @proves:bloodchief-ascension
  Scenario: After Alice casts Lava Axe targeting Alice, Bob has priority by Bob's end step
    Given Alice controls "Bloodchief Ascension", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    And "Bloodchief Ascension" has 6 quest counters
    When Alice casts "Lava Axe" targeting Alice
    And the game advances to Alice's end step
    Then "Bloodchief Ascension" triggered 0 times
    When the game advances to Bob's end step
    Then Bob has priority

  @answered @model-labelled @proves:bloodchief-ascension
  Scenario: After Bob casts Shock targeting Zombie Token, Alice has priority
    Given Alice controls "Bloodchief Ascension"
    And Bob controls "Zombie Token of Moan of the Unhallowed", "Savannah Lions", "Swamp", "Claws of Gix", "Mountain"
    And Bob has "Shock" in hand
    And "Bloodchief Ascension" has 9 quest counters
    When Bob activates "Claws of Gix"
    And Bob answers "sacrifice" with "Savannah Lions"
    And the stack resolves
    And Alice answers "may" with yes
    And Bob casts "Shock" targeting "Zombie Token"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority

  @answered @model-labelled @proves:bloodchief-ascension
  Scenario: After Bob casts Shock targeting Carol, Bob has 18 life
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Bloodchief Ascension"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And "Bloodchief Ascension" has 3 quest counters
    When Bob casts "Shock" targeting Carol
    And the stack resolves
    And Alice answers "may" with yes
    Then Bob has 18 life

  @answered @model-labelled @proves:bloodchief-ascension
  Scenario: After Alice attacks with Servo Token, Bob has priority by Bob's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Bloodchief Ascension", "Servo Token of Servo Exhibition", "Pearled Unicorn"
    And Bob controls "Forest", "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    And "Bloodchief Ascension" has 9 quest counters
    When Bob casts "Vindicate" targeting "Pearled Unicorn"
    And the stack resolves
    And Alice answers "may" with yes
    And the game advances to Alice's beginning of combat
    And Alice answers "may" with yes
    And Alice attacks with "Servo Token"
    And the game advances to Bob's precombat main phase
    Then Bob has priority

  @answered @model-labelled @proves:bloodchief-ascension
  Scenario: After Alice casts Murder targeting Watchwolf, Bloodchief Ascension triggered 0 times
    Given Alice controls "Bloodchief Ascension", "Darksteel Citadel", "Watchwolf", 2 "Swamp"
    And Alice has "Murder" in hand
    And "Bloodchief Ascension" has 2 quest counters
    And "Bloodchief Ascension" has 2 charge counters
    And "Watchwolf" is owned by Bob
    When Alice casts "Murder" targeting "Watchwolf"
    And the top of the stack resolves
    Then "Bloodchief Ascension" triggered 0 times
