@proves:ember-dart
Feature: Ember Dart
  Together these scenarios catch every small wrong version of the card, which makes it live.

  Background:
    Given it is Bob's precombat main phase
    And Alice has "Ember Dart" in hand
    And Bob controls "Hill Giant", "Grizzly Bears"

  Scenario: The attacker takes 2 damage
    Given Alice controls "Mountain"
    When Bob attacks with "Hill Giant"
    And Alice casts "Ember Dart" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has 2 damage

  Scenario: A creature that stays home is safe
    Given Alice controls "Mountain"
    When Bob attacks with "Hill Giant"
    Then Alice cannot cast "Ember Dart" targeting "Grizzly Bears" because of target

  Scenario: It is not free
    When Bob attacks with "Hill Giant"
    Then Alice cannot cast "Ember Dart" because of cost
