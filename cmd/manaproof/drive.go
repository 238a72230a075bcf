package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/drivers/table"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

func init() { register(newDrive) }

type driveCommand struct {
	*app
	seat     seatFlags
	backends backendFlags
	backend  string
	swaps    []string
	seed     uint64
	events   bool
}

func newDrive(a *app) *cobra.Command {
	d := &driveCommand{app: a}
	cmd := &cobra.Command{
		Use:   "drive",
		Short: "Fill a seat at a table with a bot or a model",
		Long: "Play a seat until its match is over, and come back to it if the connection drops.\n" +
			"Keys come from OPENAI_API_KEY and TYPESAFE_API_KEY. The status is 0 whoever wins.",
		Example: "  manaproof drive --token TOKEN --backend search --record mine.mtgr\n  manaproof drive --table final --token TOKEN --backend openai",
		RunE:    d.runE,
	}
	flags := cmd.Flags()
	flags.StringVar(&d.backend, "backend", "search", "who plays: `NAME` is random, search, openai or typesafe")
	flags.StringArrayVar(&d.swaps, "swap", nil, "after the first game, sideboard `OUT=IN`, such as \"2 Giant Growth=2 Shatter\"")
	flags.Uint64Var(&d.seed, "seed", 0, "random, search: draw choices from seed `S` (default any)")
	flags.BoolVar(&d.events, "events", false, "print what happens")
	d.seat.add(cmd)
	d.backends.add(cmd)
	return cmd
}

func (d *driveCommand) runE(cmd *cobra.Command, _ []string) error {
	var swap protocol.Swap
	for _, value := range d.swaps {
		if err := addSwap(&swap, value); err != nil {
			return err
		}
	}
	if err := d.seat.checkRecord(); err != nil {
		return err
	}
	client, err := d.seat.client()
	if err != nil {
		return err
	}
	defer client.Close()
	env, err := d.gameEnv()
	if err != nil {
		return err
	}
	newPlayer, err := d.backends.soleMaker(env, d.backend)
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("seed") {
		d.seed = rand.Uint64()
	}
	if err := client.Drive(cmd.Context(), newPlayer(d.seed), swap, func(m protocol.Message) { d.print(env, client, m) }); err != nil {
		return err
	}
	return client.SaveRecord(cmd.Context(), d.seat.record)
}

func (d *driveCommand) print(env *gamelog.Env, c *table.Client, m protocol.Message) {
	switch m.Kind {
	case protocol.KindSeat:
		if fmt.Fprintf(d.stdout, "seated as %s, best of %d\n", gamelog.Seat(c.Seat), c.BestOf); c.Pool != env.Pool.Hash() {
			d.warnf("the server has other cards than this workspace, so a search may misjudge them")
		}
	case table.KindDropped:
		d.warnf("the connection has dropped; coming back")
	case protocol.KindEvent:
		if d.events {
			fmt.Fprintln(d.stdout, " ", diag.Printable(m.Text))
		}
	case protocol.KindEnd:
		fmt.Fprintf(d.stdout, "game %d: %s (%s)\n", c.Game, mtgr.Won(m.Result.Winner).Phrase(), mtgr.ReasonOf(m.Result.Ending))
	case protocol.KindMatch:
		fmt.Fprintf(d.stdout, "match: %s, %s\n", diag.Printable(mtgr.Outcome(c.Outcome).Phrase()), mtgr.Score{Wins: c.Wins, Players: c.Players})
	}
}
