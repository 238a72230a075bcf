Feature: Elite Scaleguard

  @answered @model-labelled @proves:elite-scaleguard
  Scenario: After Alice casts Elite Scaleguard and Alice attacks with 3 Hill Giant, Grizzly Bears, Ancient Brontodon, Bob's Grizzly Bears is tapped
    Given Alice controls 5 "Plains", 3 "Hill Giant", "Grizzly Bears", "Ancient Brontodon"
    And Alice has "Elite Scaleguard" in hand
    And Bob controls "Hill Giant", "Grizzly Bears"
    When Alice casts "Elite Scaleguard"
    And Alice attacks with 3 "Hill Giant", "Grizzly Bears", "Ancient Brontodon"
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice's "Hill Giant"
    When Alice answers "target" with Bob's "Grizzly Bears"
    Then Alice's "Grizzly Bears" is 4/4
    And Bob's "Grizzly Bears" is 2/2
    When the stack resolves
    Then Bob's "Grizzly Bears" is tapped

  @answered @model-labelled @proves:elite-scaleguard
  Scenario: After Alice attacks with Savannah Lions, Merfolk of the Pearl Trident, Elite Scaleguard, Hill Giant, Air Elemental, Watchwolf, Alice is asked target
    Given Alice controls "Elite Scaleguard", "Hill Giant", "Watchwolf", "Savannah Lions", "Merfolk of the Pearl Trident", "Air Elemental"
    And Bob controls 2 "Hill Giant"
    And "Elite Scaleguard" has 4 +1/+1 counters
    And "Savannah Lions" has 1 +1/+1 counter
    When Alice attacks with "Savannah Lions", "Merfolk of the Pearl Trident", "Elite Scaleguard", "Hill Giant", "Air Elemental", "Watchwolf"
    Then Alice is asked "target"

  @answered @model-labelled @proves:elite-scaleguard
  Scenario: After Alice attacks with Hill Giant, Bob can block Hill Giant with Craw Wurm
    Given Alice controls "Elite Scaleguard", "Hill Giant"
    And Bob controls "Craw Wurm"
    And "Hill Giant" has 2 time counters
    When Alice attacks with "Hill Giant"
    Then Bob can block "Hill Giant" with "Craw Wurm"

  @answered @model-labelled @proves:elite-scaleguard
  Scenario: After Alice attacks Bob with Hill Giant, Alice cannot answer target with Memnite
    Given the players are Alice, Bob and Carol
    And Alice controls "Elite Scaleguard", "Hill Giant"
    And Bob controls "Hill Giant", "Grizzly Bears"
    And Carol controls "Memnite"
    And Alice's "Hill Giant" has 1 +1/+1 counter
    When Alice attacks Bob with "Hill Giant"
    Then Alice cannot answer "target" with "Memnite"

  @answered @model-labelled @proves:elite-scaleguard
  Scenario: After Alice attacks Jace Beleren with Ancient Brontodon, Alice cannot answer target with Jace Beleren
    Given Alice controls "Elite Scaleguard", "Ancient Brontodon"
    And Bob controls "Hill Giant", "Jace Beleren", "Merfolk of the Pearl Trident"
    And "Ancient Brontodon" has 1 +1/+1 counter
    When Alice attacks "Jace Beleren" with "Ancient Brontodon"
    Then Alice cannot answer "target" with "Jace Beleren"

  @answered @model-labelled @proves:elite-scaleguard
  Scenario: After Bob attacks with Hill Giant, Pearled Unicorn, Elite Scaleguard triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Elite Scaleguard"
    And Bob controls "Pearled Unicorn", "Hill Giant"
    And "Pearled Unicorn" has 1 +1/+1 counter
    When Bob attacks with "Hill Giant", "Pearled Unicorn"
    Then "Elite Scaleguard" triggered 0 times
    And Bob has priority
