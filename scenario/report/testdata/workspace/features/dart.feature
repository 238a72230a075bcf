Feature: Ember Dart

  Background:
    Given Alice controls "Mountain"
    And Alice has "Ember Dart" in hand

  @proves:ember-dart
  Scenario: It can be cast
    When Alice casts "Ember Dart" targeting Bob
    Then the stack is "Ember Dart"

  Scenario: Its log
    When Alice casts "Ember Dart" targeting Bob
    And the stack resolves
    Then the log matches its golden file

  Scenario: A mistyped step
    When Alice cats "Ember Dart"
    Then Bob has 18 life
