Feature: Helga, Skittish Seer

  @proves:helga-skittish-seer
  Scenario: Her mana pays for no ability with X
    Given Alice controls "Helga, Skittish Seer", "Crypt Rats"
    When Alice taps "Helga, Skittish Seer" for {B}
    Then Alice cannot activate "Crypt Rats" with X=1 because of cost

  @proves:helga-skittish-seer
  Scenario: Her mana pays for a small creature with X, and not for another X spell
    Given Alice controls "Helga, Skittish Seer"
    And Alice has "Endless One", "Blaze" in hand
    When Alice taps "Helga, Skittish Seer" for {R}
    Then Alice can cast "Endless One" with X=1
    And Alice cannot cast "Blaze" with X=0 targeting Bob because of cost

  @proves:helga-skittish-seer
  Scenario: Her mana pays for no creature's ability
    Given Alice controls "Helga, Skittish Seer", "Shivan Dragon", "Walking Ballista", 3 "Forest"
    And "Walking Ballista" has 1 +1/+1 counter
    When Alice taps "Helga, Skittish Seer" for {R}
    Then Alice cannot activate "Shivan Dragon" because of cost
    And Alice cannot activate ability 1 of "Walking Ballista" because of cost
