package main

// go generate ./cmd/owari remakes every picture in the docs. Those of the page need Chromium.

//go:generate go test ../webpage -count 1 -run PictureOfTheViewer -picture ../../docs/pictures/viewer.png
//go:generate go test ../webpage -count 1 -run PictureOfThreePhones -picture ../../docs/pictures/phones.png
//go:generate go run . export gif 3 4 2 1 -o ../../docs/pictures/settler.gif
//go:generate go run . plot periods --dpi 120 -o ../../docs/pictures/periods.png
//go:generate go run . plot spacetime 3 4 2 1 --dpi 120 -o ../../docs/pictures/spacetime.png
//go:generate go run . plot pattern 2 6 3 0 0 2 1 0 1 --dpi 120 -o ../../docs/pictures/marks.png
//go:generate go run . plot spacetime random:1000:5 --tracks --dpi 160 -o ../../docs/pictures/tracks.png
//go:generate go run . plot spacetime head-on --tracks --dpi 120 -o ../../docs/pictures/head-on.png
//go:generate go run . plot spacetime long-chase --tracks --dpi 120 -o ../../docs/pictures/long-chase.png
//go:generate go run . plot transients --dpi 120 -o ../../docs/pictures/transients.png
//go:generate go run . plot spread 20 --dpi 120 -o ../../docs/pictures/spread.png
//go:generate go run . plot periods 1..40 --board ring:4..9 --dpi 120 -o ../../docs/pictures/rings.png
//go:generate go run . plot basins --dpi 120 -o ../../docs/pictures/basins.png
//go:generate go run . plot graph 8 --dpi 120 -o ../../docs/pictures/graph.png
//go:generate go run . plot graph 10 --piles --dpi 120 -o ../../docs/pictures/solitaire.png
//go:generate go run . plot periods 9..36 --board ring:12:relay --dpi 120 -o ../../docs/pictures/relay-periods.png
//go:generate go run . plot pi --dpi 120 -o ../../docs/pictures/pi.png
//go:generate go run . plot spacetime 256 @line:sweep --dpi 120 -o ../../docs/pictures/triangle.png
//go:generate go run . plot spacetime sweep-stripes --dpi 120 -o ../../docs/pictures/stripes.png
//go:generate go run . plot periods --board line:sweep --dpi 120 -o ../../docs/pictures/sweep-periods.png
//go:generate go run . plot spacetime box-collision --dpi 120 -o ../../docs/pictures/collision.png
//go:generate go run . plot spacetime random:150:4 @line:S2+/T3 --steps 150 --title "" --width 240 --height 105 --dpi 130 -o ../../docs/pictures/collisions.png
//go:generate go run . plot spacetime heap-fountain --title heap-fountain --width 130 --height 130 --dpi 120 -o ../../docs/pictures/heap-fountain.png
//go:generate go run . plot spacetime express-crash --title express-crash --width 130 --height 130 --dpi 120 -o ../../docs/pictures/express-crash.png
//go:generate go run . plot spacetime twos-chase --title twos-chase --width 130 --height 130 --dpi 120 -o ../../docs/pictures/twos-chase.png
//go:generate go run . plot spacetime pile-up --title pile-up --width 130 --height 130 --dpi 120 -o ../../docs/pictures/pile-up.png
//go:generate go run . plot spacetime comet-tail --title comet-tail --width 130 --height 130 --dpi 120 -o ../../docs/pictures/comet-tail.png
//go:generate go run . plot spacetime long-wobble --title long-wobble --width 130 --height 130 --dpi 120 -o ../../docs/pictures/long-wobble.png
//go:generate go run . plot spacetime endless-rally --steps 8200 --height 140 --dpi 120 -o ../../docs/pictures/rally.png
//go:generate go run . plot periods --board line:S1+/T3 --dpi 120 -o ../../docs/pictures/typed-periods.png
