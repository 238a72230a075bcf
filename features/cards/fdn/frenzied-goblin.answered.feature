Feature: Frenzied Goblin

  @answered @model-labelled @proves:frenzied-goblin
  Scenario: After Alice attacks with Frenzied Goblin, Savannah Lions, Hill Giant, Merfolk of the Pearl Trident and Alice attacks with Hill Giant, Bob can block Hill Giant with Grizzly Bears, Pearled Unicorn, Air Elemental
    Given Alice controls "Frenzied Goblin", "Merfolk of the Pearl Trident", "Hill Giant", "Mountain", "Savannah Lions"
    And Bob controls "Pearled Unicorn", "Grizzly Bears", "Air Elemental"
    When Alice attacks with "Frenzied Goblin", "Savannah Lions", "Hill Giant", "Merfolk of the Pearl Trident"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Mountain"
    When Alice answers "target" with "Air Elemental"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob cannot block "Frenzied Goblin" with "Air Elemental"
    When combat ends
    Then Alice controls 1 tapped land
    When the game advances to Alice's beginning of combat
    And Alice attacks with "Hill Giant"
    Then Bob can block "Hill Giant" with "Grizzly Bears", "Pearled Unicorn", "Air Elemental"

  @answered @model-labelled @proves:frenzied-goblin
  Scenario: After Alice casts Frenzied Goblin and Alice attacks with Frenzied Goblin, Bob can block Frenzied Goblin with Ancient Brontodon
    Given Alice controls "Mountain"
    And Alice has "Frenzied Goblin" in hand
    And Bob controls "Hill Giant", "Ancient Brontodon"
    When Alice casts "Frenzied Goblin"
    And the game advances to Bob's beginning of combat
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Frenzied Goblin"
    And Alice answers "target" with "Ancient Brontodon"
    And the stack resolves
    And Alice answers "may" with no
    Then Bob can block "Frenzied Goblin" with "Ancient Brontodon"

  @answered @model-labelled @proves:frenzied-goblin
  Scenario: After Alice attacks with Hill Giant, Dryad Arbor, Frenzied Goblin, Craw Wurm, Enormous Baloth, Grizzly Bears, Alice has priority
    Given Alice controls "Frenzied Goblin", "Craw Wurm", "Hill Giant", "Grizzly Bears", "Dryad Arbor", "Enormous Baloth"
    And Bob controls "Mountain"
    When Alice attacks with "Hill Giant", "Dryad Arbor", "Frenzied Goblin", "Craw Wurm", "Enormous Baloth", "Grizzly Bears"
    And Alice answers "target" with "Craw Wurm"
    And the stack resolves
    Then Alice has priority
