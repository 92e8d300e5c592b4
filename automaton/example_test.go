package automaton_test

import (
	"context"
	"fmt"
	"log"

	"example.org/owari/automaton"
)

func Example() {
	p, err := automaton.Parse("3 4 2 1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p, ">", p.Step())

	orbit, err := p.Orbit(context.Background(), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d sowings to %v, period %d\n", orbit.Transient, orbit.Cycle, orbit.Period)
	// Output:
	// 3 4 2 1 > 5 3 2
	// 13 sowings to 4 3 2 1, period 1
}

func ExampleLaw() {
	var line automaton.Board
	families, err := automaton.Law(line, 17, 18)
	if err != nil {
		log.Fatal(err)
	}
	for f := range families {
		fmt.Printf("%d pebbles: %d of period %d\n", f.Pebbles, f.Cycles, f.Period)
	}
	// Output:
	// 17 pebbles: 1 of period 3
	// 17 pebbles: 2 of period 6
	// 18 pebbles: 1 of period 2
	// 18 pebbles: 3 of period 6
}

func ExamplePattern_Group() {
	p, err := automaton.New(automaton.Board{}, 2, 1, 1)
	if err != nil {
		log.Fatal(err)
	}
	for range 3 {
		g, _ := p.Group()
		fmt.Println(g.Word(), "on order", g.Order(), "is", p)
		p = p.Step()
	}
	// Output:
	// 001 on order 2 is 2 1 1
	// 010 on order 2 is 2 2
	// 100 on order 2 is 3 1
}

func ExampleSurvey_Run() {
	censuses, err := automaton.Survey{From: 8, To: 8}.Run(context.Background(), nil)
	if err != nil {
		log.Fatal(err)
	}
	for c, err := range censuses {
		if err != nil {
			log.Fatal(err)
		}
		for _, basin := range c.Basins {
			fmt.Println(basin.Starts, "of", c.Starts, "starts end in", basin.Cycle)
		}
		fmt.Println(c.Slowest, "takes", c.LongestTransient, "sowings")
	}
	// Output:
	// 96 of 128 starts end in 4 3 1
	// 32 of 128 starts end in 4 2 2
	// 1 1 1 1 1 1 2 takes 8 sowings
}
