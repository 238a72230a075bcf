Feature: Norn's Annex

  Background:
    Given the players are Alice, Bob and Carol
    And Bob controls "Norn's Annex"
    And Alice controls "Grizzly Bears", "Hill Giant"

  @proves:norns-annex
  Scenario: Each attacker is paid for by itself, with white mana or 2 life
    Given Alice controls "Plains"
    When Alice attacks Bob with "Grizzly Bears", "Hill Giant"
    Then Alice is asked "optional-cost" with options 1, 2
    When Alice answers "optional-cost" with 1
    And combat ends
    Then Alice has 18 life
    And "Plains" is tapped
    And Bob has 15 life

  @proves:norns-annex
  Scenario: Mana of another color doesn't pay, nor does life that isn't there
    Given Alice controls 4 "Forest"
    And Alice has 3 life
    And Bob controls "Saheeli Rai"
    Then Alice can attack Bob with "Grizzly Bears"
    And Alice cannot attack Bob with "Grizzly Bears", "Hill Giant" because of cost
    And Alice cannot attack "Saheeli Rai" with "Grizzly Bears", "Hill Giant" because of cost

  @proves:norns-annex
  Scenario: Other players, their planeswalkers and battles are attacked for nothing
    Given Alice has 1 life
    And Carol controls "Saheeli Rai"
    And Bob controls "Invasion of Zendikar"
    And "Invasion of Zendikar" is protected by Carol
    Then Alice can attack Carol with "Grizzly Bears"
    And Alice can attack "Saheeli Rai" with "Grizzly Bears"
    And Alice can attack "Invasion of Zendikar" with "Grizzly Bears"
    And Alice cannot attack Bob with "Grizzly Bears" because of cost

  @proves:norns-annex
  Scenario: Two of them are each paid
    Given Bob controls "Norn's Annex"
    When Alice attacks Bob with "Grizzly Bears"
    And combat ends
    Then Alice has 16 life
