import { serve } from './thinker.js';

serve(self as unknown as Worker);
