Feature: </title><script>pwned=1</script>

  @proves:img-src-x-onerror-pwned-1-ox @"'>&amp;
  Scenario: </script><!--<script>"><img src=x onerror=pwned=1>
    Given Alice controls "<img src=x onerror=pwned=1> & 'Ox'"
    And Bob has "<img src=x onerror=pwned=1> & 'Ox'" in hand
    When Alice attacks with "<img src=x onerror=pwned=1> & 'Ox'"
    Then Alice's "<img src=x onerror=pwned=1> & 'Ox'" is 2/2
