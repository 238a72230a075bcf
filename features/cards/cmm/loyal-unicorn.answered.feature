Feature: Loyal Unicorn

  @answered @model-labelled @proves:loyal-unicorn
  Scenario: After Alice attacks with Ancient Brontodon, Isamaru, Hound of Konda, Hill Giant, Loyal Unicorn, Grizzly Bears and Bob blocks Hill Giant with Jasmine Boreal, Jasmine Boreal does not have vigilance
    Given it is a Commander game
    And Alice controls "Loyal Unicorn", "Ancient Brontodon", "Grizzly Bears", "Isamaru, Hound of Konda", "Hill Giant"
    And Bob controls "Jasmine Boreal"
    And "Isamaru, Hound of Konda" is Alice's commander
    Then "Loyal Unicorn" has vigilance
    When the game advances to Bob's beginning of combat
    Then "Ancient Brontodon" does not have vigilance
    And "Loyal Unicorn" triggered 1 time
    When the game advances to Alice's beginning of combat
    And Alice attacks with "Ancient Brontodon", "Isamaru, Hound of Konda", "Hill Giant", "Loyal Unicorn", "Grizzly Bears"
    And Bob blocks "Hill Giant" with "Jasmine Boreal"
    And combat ends
    Then "Ancient Brontodon" is untapped
    And Alice controls 1 "Hill Giant"
    And "Jasmine Boreal" has 3 damage
    And "Jasmine Boreal" does not have vigilance

  @answered @model-labelled @proves:loyal-unicorn
  Scenario: Loyal Unicorn triggered 0 times by Alice's beginning of combat
    Given Alice controls "Loyal Unicorn"
    When the game advances to Alice's beginning of combat
    Then "Loyal Unicorn" triggered 0 times

  @answered @model-labelled @proves:loyal-unicorn
  Scenario: After Alice blocks Bob's Grizzly Bears with Grizzly Bears, Alice has 1 Grizzly Bears in graveyard
    Given it is a Commander game
    And Alice controls "Loyal Unicorn", "Isamaru, Hound of Konda", "Grizzly Bears"
    And Bob controls "Ornithopter", "Savannah Lions", "Grizzly Bears"
    And "Isamaru, Hound of Konda" is Alice's commander
    When the game advances to Bob's beginning of combat
    And Bob attacks with "Savannah Lions", "Ornithopter", "Grizzly Bears"
    And Alice blocks Bob's "Grizzly Bears" with "Grizzly Bears"
    And combat ends
    Then Alice has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:loyal-unicorn
  Scenario: Fountain of Youth does not have vigilance by Alice's beginning of combat
    Given it is a Commander game
    And Alice controls "Loyal Unicorn", "Isamaru, Hound of Konda", "Fountain of Youth"
    And "Isamaru, Hound of Konda" is Alice's commander
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then "Fountain of Youth" does not have vigilance

  @answered @model-labelled @proves:loyal-unicorn
  Scenario: After Bob casts Lightning Helix targeting Scathe Zombies, Alice has 1 Scathe Zombies in graveyard
    Given it is a Commander game
    And Alice controls "Loyal Unicorn", "Jasmine Boreal", "Scathe Zombies"
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    And "Jasmine Boreal" is Alice's commander
    When the game advances to Alice's beginning of combat
    And the stack resolves
    And Bob casts "Lightning Helix" targeting "Scathe Zombies"
    And the stack resolves
    Then Alice has 1 "Scathe Zombies" in graveyard

  @answered @model-labelled @proves:loyal-unicorn
  Scenario: After Bob casts Utter End targeting Isamaru, Hound of Konda, Ancient Brontodon does not have vigilance
    Given it is a Commander game
    And Alice controls "Loyal Unicorn", "Ancient Brontodon", "Isamaru, Hound of Konda"
    And Bob controls 3 "Plains", "Swamp"
    And Bob has "Utter End" in hand
    And "Isamaru, Hound of Konda" is Alice's commander
    When the game advances to Alice's beginning of combat
    And Bob casts "Utter End" targeting "Isamaru, Hound of Konda"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And the top of the stack resolves
    Then "Ancient Brontodon" does not have vigilance
