@proves:voltaic-brawler
Feature: Voltaic Brawler

  Scenario: Entering gives its controller 2 energy
    Given Alice has "Voltaic Brawler" in hand
    And Alice has {R}{G} in her mana pool
    When Alice casts "Voltaic Brawler"
    And the stack resolves
    Then Alice has 2 energy
    And Bob has 0 energy

  Scenario: Another creature entering does not trigger it
    Given Alice controls "Voltaic Brawler"
    And Alice has "Grizzly Bears" in hand
    And Alice has {C}{G} in her mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Voltaic Brawler" triggered 0 times

  Scenario: One energy gives it size and trample for the turn
    Given Alice controls "Voltaic Brawler", "Grizzly Bears"
    And Alice has 2 energy
    When Alice attacks with "Voltaic Brawler", "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Voltaic Brawler" is 4/3
    And "Voltaic Brawler" has trample
    And "Grizzly Bears" is 2/2
    And Alice has 1 energy
    When the turn ends
    Then "Voltaic Brawler" is 3/2
    And "Voltaic Brawler" does not have trample

  Scenario: The payment can be declined
    Given Alice controls "Voltaic Brawler"
    And Alice has 2 energy
    And Bob has 2 energy
    When Alice attacks with "Voltaic Brawler"
    And the stack resolves
    And Alice answers "may" with no
    Then the stack is empty
    And Bob was never asked "may"
    And "Voltaic Brawler" is 3/2
    And Alice has 2 energy
    And it is Alice's declare attackers step
