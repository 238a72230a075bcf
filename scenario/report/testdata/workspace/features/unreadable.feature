Feature: Broken
  Scenaro: typo
    Then Bob has 20 life
