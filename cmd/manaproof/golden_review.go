package main

import (
	"bufio"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/goldenlog"
)

func init() { registerUnder("golden", newGoldenReview) }

func newGoldenReview(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "review [PATH...]",
		Short: "Accept or reject the changes to the golden logs, by change or by file",
		Long: "Show each distinct change once, and read an answer from standard input, one a line:\n" +
			"a accepts it in every log, r rejects it, f asks file by file, d shows all its differences, q ends the review.\n" +
			"What is accepted is written at the end. After Ctrl-C nothing is.",
		Example:           "  manaproof golden review\n  printf 'a\\nr\\n' | manaproof golden review features/combat.feature",
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeFeatures,
		RunE: func(cmd *cobra.Command, paths []string) error {
			s, err := a.surveyGoldens(cmd.Context(), paths)
			if err != nil {
				return err
			}
			r := &reviewer{survey: s, input: bufio.NewScanner(text.NewReader(a.stdin))}
			for i := 0; i < len(s.Changes) && !r.done; i++ {
				r.reviewChange(cmd.Context(), i)
			}
			written, err := s.Write(cmd.Context())
			if err != nil {
				return err
			}
			left := 0
			for _, d := range s.Differences {
				if !d.Resolved() {
					left++
				}
			}
			s.printOrphans(true)
			s.printf("%s (%d written, %d still differ)\n", text.Count(s.Checked, "golden log"), written, left)
			return s.verdict(left == 0)
		},
	}
}

type reviewer struct {
	*survey
	input *bufio.Scanner
	done  bool
}

func (r *reviewer) reviewChange(ctx context.Context, i int) {
	change := r.Changes[i]
	var open []*goldenlog.Difference
	for _, d := range change.Differences {
		if !d.Settled() {
			open = append(open, d)
		}
	}
	if len(open) == 0 {
		return
	}
	r.printChange(i, false)
	for {
		switch r.ask(ctx, "accept", "reject", "files", "details", "quit") {
		case "details":
			r.printChange(i, true)
			continue
		case "accept":
			change.Accept()
		case "files":
			for n := 0; n < len(open) && !r.done; n++ {
				r.printFile(open[n])
				if answer := r.ask(ctx, "accept", "reject", "quit"); answer != "quit" {
					open[n].Settle(answer == "accept")
				}
			}
		}
		return
	}
}

// ask returns the choice that the next line of input starts. The end of the input, like Ctrl-C, is "quit".
func (r *reviewer) ask(ctx context.Context, choices ...string) string {
	labels := make([]string, len(choices))
	for i, choice := range choices {
		labels[i] = "[" + r.colors.bold(choice[:1]) + "]" + choice[1:]
	}
	for {
		fmt.Fprint(r.stdout, strings.Join(labels, ", ")+"? ")
		answer := r.readLine(ctx)
		if synonym, ok := map[string]string{"y": "accept", "yes": "accept", "n": "reject", "no": "reject"}[answer]; ok {
			answer = synonym
		}
		for _, choice := range choices {
			if answer != "" && strings.HasPrefix(choice, answer) {
				r.done = choice == "quit"
				r.printf("%s\n\n", choice)
				return choice
			}
		}
		r.printf("%q is none of these.\n", answer)
	}
}

func (r *reviewer) readLine(ctx context.Context) string {
	read := make(chan bool, 1)
	go func() { read <- r.input.Scan() }()
	select {
	case ok := <-read:
		if ok {
			return text.Fold(r.input.Text())
		}
	case <-ctx.Done():
	}
	return "quit"
}
