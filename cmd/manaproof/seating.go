package main

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/manaproof/manaproof/scenario/gamelog"
)

// A playerCount is the value of --players.
type playerCount int

func (c *playerCount) String() string { return strconv.Itoa(int(*c)) }
func (c *playerCount) Type() string   { return "int" }

func (c *playerCount) Set(word string) error {
	seats, err := gamelog.ParsePlayers(word)
	if err == nil {
		*c = playerCount(seats)
	}
	return err
}

// seatingFlags adds --players and --commander, and refuses by name the flags for other ways to play.
func seatingFlags(cmd *cobra.Command, players *int, commander *bool) {
	*players = gamelog.LeastPlayers
	cmd.Flags().Var((*playerCount)(players), "players", "seat `N` players, from 2 to 6, each for themselves")
	cmd.Flags().BoolVar(commander, "commander", false, "play Commander, with decks that are legal for it")
	cmd.SetFlagErrorFunc(func(failed *cobra.Command, err error) error {
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
			if refusal := gamelog.RefuseVariant(unknown.GetSpecifiedName()); refusal != nil {
				return usageError{refusal}
			}
		}
		return cmd.Root().FlagErrorFunc()(failed, err)
	})
}

// bestOf is the value of --best-of, whose default for more than two players is one game.
func bestOf(cmd *cobra.Command, value, players int) int {
	if players > gamelog.LeastPlayers && !cmd.Flags().Changed("best-of") {
		return 1
	}
	return value
}
