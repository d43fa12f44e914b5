<!-- Styles alone: where a lane's head, picture, words and view go. The picture takes the room that is left. -->
<script lang="ts">
  // The type checker takes a component without a script for JavaScript.
</script>

<style>
  :global {
    .player .lane {
      --picture-row: minmax(var(--least-board), 1fr);
      --view-limit: calc(var(--room) * 0.3);
      display: grid;
      grid-template: 'head' auto 'picture' var(--picture-row) 'words' auto 'view' auto / minmax(
          0,
          1fr
        );
      column-gap: 1.2em;
      min-height: 0;

      > .head {
        grid-area: head;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        grid-auto-flow: column;
        align-items: start;
        column-gap: 0.5em;
      }
      > .picture {
        /* A caption goes above its board, since the frontier's heading is below it. */
        --caption-top: -1.65em;
        grid-area: picture;
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        place-items: center;
        margin-block: 0.2em 0.3em;
      }
      > .words {
        grid-area: words;
        display: grid;
        align-content: start;
        gap: 0.35em 1em;
      }
      > .view {
        grid-area: view;
        display: flex;
        flex-direction: column;
        gap: 0.3em;
        min-height: 0;
        margin-top: 0.3em;
      }
      > .view,
      > .words > * {
        container-type: inline-size;
      }
      &.tokens {
        --chips-height: 5.7em;
      }
      &.compared {
        --view-limit: calc(var(--room) * 0.22);
        grid-row: span 4;
        grid-template-rows: subgrid;
      }
      &.large.compared > .picture {
        margin: 0 -0.3em;
      }
      &.large.compared > .words {
        row-gap: 0.15em;
        font-size: 0.88em;
      }
    }

    @media screen {
      .player .lane {
        > .picture {
          --board-min-height: 100%;
          --board-max-height: 100%;
        }
        > .view {
          max-height: var(--view-limit);
        }
      }
      /* A short lane names the puzzles in its frontier, and leaves their pictures to the board. */
      .player:not(.predicting) .lane.tokens.short {
        --chips-height: 2.4em;

        .chip svg {
          display: none;
        }
      }

      /* The words and the view go beside a board that is alone. */
      @container player (width >= 36em) {
        .player .lane.alone {
          --view-limit: none;
          grid-template:
            'head view' auto 'picture view' minmax(0, 1fr) 'picture words' auto
            / var(--lane-columns, minmax(0, 1fr) minmax(0, 1fr));

          > .view {
            justify-content: center;
            margin-block: 0 0.6em;
          }
          &:not(.has-view) > .words {
            grid-row-start: head;
            align-content: center;
          }
          &:not(.tokens) > :is(.words, .view) {
            font-size: var(--side-size, 1em);
          }
        }
        /* The table's last row is the frontier, so among several boards it takes the strip's room. */
        .player .lane.compared[data-view='table'] .holder {
          display: none;
        }
      }
      /* Code that has a tab for each search is whole there. With all the searches, each shows the line that runs. */
      @container player (width >= 36em) {
        .player .tabs-code .lanes > .lane.compared.has-view:not(.together) {
          --view-limit: none;
          grid-row: auto;
          grid-template:
            'head view' auto 'picture view' var(--picture-row) 'words view' auto
            / minmax(0, 1fr) minmax(0, 1fr);
        }
        .player .tabs-code .lane.together[data-view='code'] > .view {
          height: 2.8em;

          :is([role='tablist'], .source, .paths, li:not([aria-current])) {
            display: none;
          }
          ol {
            visibility: visible !important;
          }
        }
      }
      /* Beside a lesson's text, a board is larger above its words. */
      @container player (36em <= width < 52em) {
        .player .lane.alone:not(.has-view, .low) {
          grid-template: 'head' auto 'picture' var(--picture-row) 'words' auto / minmax(0, 1fr);

          > .words {
            grid-row-start: words;
          }
        }
        /* Half of this width would wrap the lines of code. */
        .player .lane.alone[data-view='code']:not(.low) {
          --view-limit: min(var(--room) * 0.4, var(--room) - 22em);
          grid-template:
            'head head' auto 'picture words' minmax(11em, 1fr)
            'view view' auto / minmax(0, 1fr) minmax(0, 1fr);

          > .words {
            align-content: safe center;
          }
          > .view {
            margin-bottom: 0;
          }
        }
      }
      @container player (width >= 52em) {
        .player .lanes {
          --lane-columns: minmax(0, 4fr) minmax(0, 3fr);
        }
        .player.presenting .lanes > :not(.has-view, .tokens) {
          --lane-columns: minmax(0, 2fr) minmax(0, 1fr);
        }
        /* The back row of a class must read the names of cells, the frontier and the sentence. */
        .player.presenting .lanes > :not(.has-view, .tokens, .large, .crowded) {
          --axis-size: 1.3em;
          --axis-colour: var(--ink);

          > .head {
            font-size: 1.2em;
          }
          &.alone {
            --lane-columns: minmax(0, 5fr) minmax(0, 3fr);
            --axis-size: 1.8em;
          }
        }
        .player.presenting:not(.predicting) .lanes > :not(.has-view, .tokens, .large) {
          --side-size: 1.6em;

          &.paired > .words {
            --result-size: 0.9em;
            --chips-height: 2.3em;
            font-size: 1.25em;
          }
        }
        /* There is room for one more line, so a long sentence need not shrink. */
        .player .lane.alone:not(.tokens, .low) .sentence {
          --spare-lines: 1;
        }
      }

      /* Two lanes are wide enough to leave the height to their boards. */
      @container player (width >= 36em) {
        .player .lane.paired[data-view='tree']:not(.large) {
          --view-limit: none;
          grid-template-areas: 'head head' 'picture view' 'words words' '. .';
          grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
          column-gap: 0.4em;

          figure {
            flex-grow: 1;
          }
        }
      }
      /* Beside a lesson's text there is more height than width to spare. */
      @container player (36em <= width < 54em) {
        .player .lane.paired[data-view='tree']:not(.large, .short) {
          --view-limit: calc(var(--room) * 0.27);
          grid-template-areas: 'head' 'picture' 'view' 'words';
          grid-template-columns: minmax(0, 1fr);

          > .view {
            margin-block: 0 0.2em;
          }
        }
      }
      @container player (width >= 72em) {
        .player .lane.paired.has-view:not([data-view='tree'], [data-view='table']) {
          --view-limit: calc(var(--room) * 0.25);
          grid-template-areas: 'head head' 'picture picture' 'words view' '. .';
          grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
          column-gap: 0.8em;
        }
        .player .lane.paired.large:not(.has-view) > .words {
          grid-auto-flow: column;
          grid-auto-columns: minmax(0, 1fr);
          align-items: center;
        }
      }
    }
  }
</style>
