<h1>Clinical Translation Guard</h1>
