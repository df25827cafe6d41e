import { BarChart, CustomChart, LineChart } from 'echarts/charts'
import { GridComponent } from 'echarts/components'
import { use } from 'echarts/core'
import { SVGRenderer } from 'echarts/renderers'

// Only the parts named here are bundled. They are still heavy, so import this module late.
use([BarChart, CustomChart, LineChart, GridComponent, SVGRenderer])

export { format, init } from 'echarts/core'
