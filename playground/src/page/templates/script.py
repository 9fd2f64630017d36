# {{COMMENT_SCRIPT}}

import pysearch

path = pysearch.solve("classic/viaje", "modern/astar")
print(path.states, path.cost)
