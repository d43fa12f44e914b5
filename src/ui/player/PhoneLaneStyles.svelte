<!-- Styles alone: on a phone, a tight lane shows its board or its view, unless the view is narrow enough for both. -->
<script lang="ts">
  // The type checker takes a component without a script for JavaScript.
</script>

<style>
  :global {
    @media screen {
      @container player (width < 36em) {
        /* The curve stands for the two frontiers, and takes their room. */
        .player .layout:has(.curved) .lane.together.short {
          --spare-lines: -1;

          .holder {
            display: none;
          }
        }
        .player .lane.tight {
          --view-limit: none;

          &.compared > .picture {
            contain: size;
          }
          &.together.short > .words {
            gap: 0.2em;
            font-size: 0.92em;
          }
          /* Half of a short player keeps one line of counters and one list. The lane's own tab has the rest. */
          &.together.short.paired {
            > .head > div {
              height: 1.35em;
              column-gap: 0.4em;
              overflow: hidden;
            }
            .counters {
              display: contents;
            }
            /* If a label leaves no room for a counter, both lanes have their counters under it.
               After `:has`, a tag's name would have every such element restyled at each step. */
            &:is(.lanes:has(.long-head) > *) .lane-head {
              align-content: start;
              height: 2.45em;
              line-height: 1.2;

              .title {
                width: 100%;
              }
            }
            .answer:has(.list-chips) ~ .list-chips {
              display: none;
            }
          }
          &.alone .counters {
            width: auto;
          }
          .list-chips:not(.result:only-child) > b {
            white-space: nowrap;
          }
          &.compared:not(.short.together) {
            grid-row: auto;
            grid-template-rows: auto var(--picture-row) auto auto;
          }
          &.away,
          &.compared:not(.together) .title,
          &.wordless > .words,
          &.shows-view:is([data-view='tree'], [data-view='code']) .holder,
          &.together:is(.crowded, .large) > .words,
          &.shows-view > .picture,
          &:not(.shows-view) > .view {
            display: none;
          }
          > .view > :is(figure, .tables, .panel) {
            flex-grow: 1;
          }
          &.shows-view > .view {
            grid-area: picture;
            margin-block: 0.3em;
            container-type: size;
          }
          /* The board keeps the line of code that is running. */
          &[data-view='code']:not(.together, .shows-view) > .view {
            display: flex;
            height: 1.5em;
            margin-top: 0;

            :is([role='tablist'], .source, .paths, li:not([aria-current])) {
              display: none;
            }
            ol {
              visibility: visible !important;
            }
          }
          &.alone:is(
              [data-view='tree'],
              [data-view='list'],
              [data-view='matrix'],
              [data-view='nodes'],
              [data-view='paths']
            ):not(.shows-view) {
            grid-template:
              'head head' auto 'picture view' var(--picture-row)
              'words words' auto / minmax(0, 1fr) minmax(0, 1fr);
            column-gap: 0.5em;

            > .view {
              display: flex;
              margin-bottom: 0.3em;
            }
            &[data-view='paths'] > .view {
              --paths-room: 100cqh;
              container-type: size;
            }
            .tabs {
              display: none;
            }
            .tables {
              font-size: 0.88em;
            }
            &:is([data-view='nodes'], [data-view='matrix']) {
              grid-template-columns: minmax(0, 1fr) max(60%, 14.5em);
            }
          }
        }
      }
    }
  }
</style>
